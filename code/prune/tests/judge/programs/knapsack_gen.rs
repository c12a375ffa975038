fn main() {
    let mut state: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut up_to = |most: u64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) % most + 1
    };
    let n = up_to(8);
    println!("{n} {}", up_to(30));
    for _ in 0..n {
        println!("{} {}", up_to(20), up_to(100));
    }
}
