pruning_cli::chapter!();
