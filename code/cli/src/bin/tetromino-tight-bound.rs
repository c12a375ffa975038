use pruning_search::Grid;

fn main() -> std::process::ExitCode {
    pruning_cli::chapter::<Grid>("tetromino-tight-bound")
}
