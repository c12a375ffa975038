package prune_;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Runs a program on many small inputs in one JVM, loading its classes afresh for each.
 *
 * <p>A request is a line of three words, each in hexadecimal: the probes' setting, an argument and
 * the input. The reply is the exit status, the nanoseconds, whether the input was read, and the two
 * outputs in hexadecimal.
 */
public final class Server {
    private static final int MOST_OUTPUT = 1 << 20;
    private static final long STACK = 16 << 20;
    private static final Error EXIT = new Error("exit", null, false, false) {};
    private static boolean serving;
    private static volatile Integer status;

    /** Stands in for System.exit. */
    public static void exit(int code) {
        if (!serving) System.exit(code);
        if (status == null) status = code;
        System.out.close();
        System.err.close();
        throw EXIT;
    }

    public static void main(String[] names) throws Exception {
        PrintStream replies = System.out;
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        serving = true;
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> fail(error));
        for (String request; (request = requests.readLine()) != null; ) {
            replies.println(request.isEmpty() ? "ready" : run(names[0], request.split(" ", -1)));
            replies.flush();
        }
        Runtime.getRuntime().halt(0);
    }

    private static void fail(Throwable error) {
        if (status != null) return;
        status = 1;
        error.printStackTrace();
    }

    private static String run(String name, String[] request) throws Exception {
        String setting = new String(bytes(request[0]), "UTF-8");
        String argument = new String(bytes(request[1]), "UTF-8");
        String[] arguments = argument.isEmpty() ? new String[0] : new String[] {argument};
        byte[] input = bytes(request[2]);
        InputStream in = new ByteArrayInputStream(input);
        Sink out = new Sink(), err = new Sink();
        System.setIn(in);
        System.setOut(new PrintStream(out, true, "UTF-8"));
        System.setErr(new PrintStream(err, true, "UTF-8"));
        if (!setting.isEmpty()) Probe.start(setting);
        status = null;

        long started = System.nanoTime();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {new File("out").toURI().toURL()}) {
            /** The program's classes are this loader's own, though the parent could find them too. */
            @Override
            protected Class<?> loadClass(String wanted, boolean resolve) throws ClassNotFoundException {
                boolean own = !wanted.startsWith("prune_.") && !wanted.startsWith("java.")
                        && findResource(wanted.replace('.', '/') + ".class") != null;
                if (!own) return super.loadClass(wanted, resolve);
                synchronized (this) {
                    Class<?> loaded = findLoadedClass(wanted);
                    return loaded == null ? findClass(wanted) : loaded;
                }
            }
        }) {
            new Thread(null, () -> call(loader, name, arguments), "main", STACK).start();
            awaitThreads();
        }
        long time = System.nanoTime() - started;
        String counts = setting.isEmpty() ? "" : hex(Probe.report().getBytes("UTF-8"));
        return (status == null ? 0 : status) + " " + time + " " + (in.available() < input.length)
                + " " + hex(out.toByteArray()) + " " + hex(err.toByteArray()) + counts;
    }

    private static void call(ClassLoader loader, String name, String[] arguments) {
        try {
            Method main = loader.loadClass(name).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) arguments);
        } catch (InvocationTargetException error) {
            fail(error.getCause());
        } catch (ReflectiveOperationException error) {
            fail(error);
        }
    }

    /** As a JVM does, it waits for all but daemons. */
    private static void awaitThreads() throws InterruptedException {
        for (int overtime = 0; ; ) {
            Thread[] threads = new Thread[Thread.activeCount() + 8];
            Thread awaited = null;
            for (int at = Thread.enumerate(threads) - 1; at >= 0; at--) {
                if (threads[at] != Thread.currentThread() && !threads[at].isDaemon()) awaited = threads[at];
            }
            if (awaited == null) return;
            awaited.join(100);
            // An exit would have ended the threads that are left. Only a real one can.
            if (status != null && ++overtime > 10) Runtime.getRuntime().halt(1);
        }
    }

    private static byte[] bytes(String hex) {
        byte[] bytes = new byte[hex.length() / 2];
        for (int at = 0; at < bytes.length; at++) {
            bytes[at] = (byte) Integer.parseInt(hex.substring(2 * at, 2 * at + 2), 16);
        }
        return bytes;
    }

    private static String hex(byte[] bytes) {
        StringBuilder hex = new StringBuilder();
        for (byte value : bytes) {
            hex.append(Character.forDigit(value >> 4 & 15, 16)).append(Character.forDigit(value & 15, 16));
        }
        return hex.toString();
    }

    private static final class Sink extends ByteArrayOutputStream {
        @Override
        public void write(byte[] bytes, int from, int length) {
            if (count > MOST_OUTPUT) Runtime.getRuntime().halt(1);
            super.write(bytes, from, length);
        }
    }
}
