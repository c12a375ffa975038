// run: stress FILE --gen deep_gen.py --slow echo.py --runs 1 --mle 200 => AC
public class Heap {
    public static void main(String[] a) { System.out.println((new byte[195 << 20])[0] + new java.util.Scanner(System.in).nextInt()); }
}
