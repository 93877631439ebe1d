"""What a save is called, for whoever wants to come back to it."""

import shlex

from saves.library import find_save, resume_command, resume_name


def test_the_command_to_come_back_finds_a_save_with_two_spaces_in_its_path(tmp_path):
    (save := tmp_path / "friday  night.toml").touch()
    assert find_save(shlex.split(resume_command(save))[-1]) == save


def test_a_saves_name_cannot_command_the_terminal(tmp_path):
    assert resume_name(tmp_path / "a\x1b[2J.toml").endswith("/a[2J.toml")
