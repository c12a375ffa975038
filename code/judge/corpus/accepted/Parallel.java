// run: judge queens FILE => AC
import java.util.*; import java.util.stream.*;
public class Main {
  static int n;
  static int go(int c,int a,int b){ if(c==(1<<n)-1) return 1; int t=0;
    for(int f=~(c|a|b)&((1<<n)-1);f!=0;f&=f-1){int p=f&-f; t+=go(c|p,(a|p)<<1,(b|p)>>1);} return t; }
  public static void main(String[] x){ n=new Scanner(System.in).nextInt();
    System.out.println(IntStream.range(0,n).parallel().map(i->go(1<<i,2<<i,(1<<i)>>1)).sum()); }
}
