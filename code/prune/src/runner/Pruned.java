import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Compiled beside a Java program, in its package. It holds the program's switches, and can run it
 * on many small inputs in one JVM, loading its classes afresh for each.
 *
 * <p>A request is a line of three words, each in hexadecimal: the switches, an argument and the
 * input. The reply is "done", the nanoseconds, whether the input was read, and the two outputs in
 * hexadecimal. Any run but a clean one gets "again": it is for a JVM of its own.
 */
final class Pruned {
    private static final int MOST_OUTPUT = 1 << 20;
    private static final String OFF = System.getProperty("pruned.off", "");

    static boolean off(int index) {
        return OFF.charAt(index) == '1';
    }

    /** Stands in for System.exit. The program's copy of this class shares only System with ours. */
    static void exit(int status) {
        if (System.getProperty("pruned.serving") == null) System.exit(status);
        System.getProperties().putIfAbsent("pruned.status", Integer.toString(status));
        System.out.close();
        System.err.close();
        throw new Error("exit");
    }

    public static void main(String[] names) throws Exception {
        PrintStream replies = System.out;
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        System.setProperty("pruned.serving", "");
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, error) -> System.getProperties().putIfAbsent("pruned.status", "1"));
        for (String request; (request = requests.readLine()) != null; ) {
            replies.println(request.isEmpty() ? "ready" : run(names[0], request.split(" ", -1)));
            replies.flush();
        }
    }

    private static String run(String name, String[] request) throws Exception {
        String argument = new String(bytes(request[1]), "UTF-8");
        String[] arguments = argument.isEmpty() ? new String[0] : new String[] {argument};
        byte[] input = bytes(request[2]);
        InputStream in = new ByteArrayInputStream(input);
        Sink out = new Sink(), err = new Sink();
        System.setIn(in);
        System.setOut(new PrintStream(out, true, "UTF-8"));
        System.setErr(new PrintStream(err, true, "UTF-8"));
        System.setProperty("pruned.off", new String(bytes(request[0]), "UTF-8"));
        System.clearProperty("pruned.status");

        URL[] classes = {new File("classes").toURI().toURL()};
        ClassLoader platform = ClassLoader.getSystemClassLoader().getParent();
        long started = System.nanoTime();
        try (URLClassLoader loader = new URLClassLoader(classes, platform)) {
            Runnable program = () -> {
                try {
                    Method main = loader.loadClass(name).getMethod("main", String[].class);
                    main.setAccessible(true);
                    main.invoke(null, (Object) arguments);
                } catch (ReflectiveOperationException error) {
                    throw new Error(error);
                }
            };
            new Thread(program).start();
            for (Thread[] running = new Thread[2]; Thread.enumerate(running) > 1; ) {
                running[running[0] == Thread.currentThread() ? 1 : 0].join(200);
                // An exit would have ended the threads that are left. Only a real one can.
                if (System.getProperty("pruned.status") != null) {
                    for (int wait = 0; Thread.activeCount() > 1; wait++, Thread.sleep(1)) {
                        if (wait == 200) Runtime.getRuntime().halt(1);
                    }
                }
            }
        }
        if (!System.getProperty("pruned.status", "0").equals("0")) return "again";
        boolean read = in.available() < input.length;
        return "done " + (System.nanoTime() - started) + " " + read + " " + out.hex + " " + err.hex;
    }

    private static byte[] bytes(String hex) {
        byte[] bytes = new byte[hex.length() / 2];
        for (int at = 0; at < bytes.length; at++) {
            bytes[at] = (byte) Integer.parseInt(hex.substring(2 * at, 2 * at + 2), 16);
        }
        return bytes;
    }

    private static final class Sink extends OutputStream {
        final StringBuilder hex = new StringBuilder();

        @Override
        public void write(int value) {
            if (hex.length() > MOST_OUTPUT) Runtime.getRuntime().halt(1);
            hex.append("0123456789abcdef".charAt(value >> 4 & 15));
            hex.append("0123456789abcdef".charAt(value & 15));
        }
    }
}
