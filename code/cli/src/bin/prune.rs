fn main() -> std::process::ExitCode {
    pruning_cli::prune()
}
