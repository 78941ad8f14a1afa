from scenelens.cli.flags import Commands


def add_commands(commands: Commands) -> None:
    pass
