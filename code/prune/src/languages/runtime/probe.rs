/// The probes of a watched Rust copy. The judge's edit/probes.rs says what each does.
#[allow(static_mut_refs, non_upper_case_globals)]
mod prune_probe {
    static mut NUMBERS: Vec<usize> = Vec::new();
    static mut HITS: Vec<u64> = Vec::new();
    static mut STEPS: usize = 0;

    pub struct Switches;
    pub static on: Switches = Switches;

    unsafe extern "C" {
        fn atexit(handler: extern "C" fn()) -> i32;
    }

    extern "C" fn report() {
        let (steps, hits) = unsafe { (STEPS, &HITS) };
        let stopped = steps > numbers()[1];
        eprintln!("\nprune counts {{\"stopped\":{stopped},\"steps\":{steps},\"hits\":{hits:?}}}");
    }

    fn numbers() -> &'static [usize] {
        unsafe {
            if NUMBERS.is_empty() {
                let text = std::env::var("PRUNE").unwrap();
                NUMBERS = text.split(' ').map(|it| it.parse().unwrap_or(0)).collect();
                HITS = vec![0; NUMBERS[0]];
                atexit(report);
            }
            &NUMBERS
        }
    }

    impl std::ops::Index<usize> for Switches {
        type Output = usize;

        fn index(&self, switch: usize) -> &usize {
            numbers()[6..].chunks(2).find(|it| it[0] == switch).map_or(&0, |it| &it[1])
        }
    }

    pub fn step(counter: usize) {
        let most = numbers()[1];
        unsafe {
            (STEPS, HITS[counter]) = (STEPS + 1, HITS[counter] + 1);
            if STEPS > most {
                std::process::exit(0);
            }
        }
    }

    pub fn test(counter: usize, value: bool) -> bool {
        let position = on[counter];
        unsafe { HITS[counter + usize::from(value)] += 1 };
        if position == 0 { value } else { position == 2 }
    }
}
