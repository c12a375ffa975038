// run: stress FILE --gen deep_gen.py --slow echo.py --runs 1 => AC
public class Deep {
    static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
    public static void main(String[] a) { System.out.println(down(40 * new java.util.Scanner(System.in).nextInt()) / 40); }
}
