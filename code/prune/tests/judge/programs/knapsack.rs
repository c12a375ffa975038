fn search(items: &[u64], room: u64, value: u64, best: &mut u64) {
    *best = value.max(*best);
    let [weight, worth, rest @ ..] = items else { return };
    let hope: u64 = rest.iter().skip(1).step_by(2).sum();
    if value + hope < *best { // cut
        return;
    }
    if *weight <= room {
        search(rest, room - weight, value + worth, best);
    }
    search(rest, room, value, best);
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut best = 0;
    search(&numbers[2..], numbers[1], 0, &mut best);
    println!("{best}");
}
