from scenelens.cli.flags import Commands


def add_commands(train: Commands, evaluate: Commands) -> None:
    pass
