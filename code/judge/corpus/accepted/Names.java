// run: stress FILE --gen deep_gen.py --slow echo.py --runs 1 => AC
class File {}
class Method {}
class Probe { static String text = "System.exit("; }
public class Names {
    public static void main(String[] a) {
        System.out.println(new java.util.Scanner(System.in).nextInt() + Probe.text.length() - 12);
    }
}
