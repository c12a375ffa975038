use pruning_search::Ladder;

fn main() -> std::process::ExitCode {
    pruning_cli::chapter::<Ladder>("ladder-cycles")
}
