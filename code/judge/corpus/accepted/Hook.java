// run: stress FILE --gen deep_gen.py --slow echo.py --runs 1 => AC
class Pruned {}
class Thread {}
class Server {}
public class Hook {
    public static void main(String[] a) {
        java.io.PrintWriter out = new java.io.PrintWriter(System.out);
        Runtime.getRuntime().addShutdownHook(new java.lang.Thread(out::flush));
        out.println(new java.util.Scanner(System.in).nextInt());
    }
}
