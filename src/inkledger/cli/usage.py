"""Telling the author what is wrong with a command line. Typer and pydantic word their complaints in English only."""

import re

import typer

from inkledger.cli.help import usage_line
from inkledger.messages import Message, say

_REWORDED = {
    r"^Invalid value: |Value error, |, unable to parse string as an? \w+|, unable to interpret input": Message("", ""),
    r",\n\t": Message(", ", "、"),
    r"Choose from:\n\t(.*)": Message(r"Choose from: \1.", r"可选：\1。"),
    r"Missing (?:argument|option) '(.+?)'\. ?": Message(r"\1 is missing. ", r"缺少 \1。"),
    r"Invalid value for '(.+?)': (.*?)\.?$": Message(r"\1 is not valid: \2.", r"\1 的值有误：\2。"),
    r"No such command ('.*?')\.(?: |$)": Message(r"There is no command \1. ", r"没有 \1 这个命令。"),
    r"No such option: (\S+) ?": Message(r"There is no option \1. ", r"没有 \1 这个选项。"),
    r"(?:Did you mean |\(Possible options: )(.*)[?)]": Message(r"Did you mean \1?", r"是不是 \1？"),
    r"Option '(.+)' requires an argument\.": Message(r"\1 needs a value.", r"\1 后面缺少值。"),
    r"Option '(.+)' does not take a value\.": Message(r"\1 takes no value.", r"\1 后面不用写值。"),
    r"Got unexpected extra argument\(s\) \((.*)\)": Message(
        r"This is too much: \1. A text or path with spaces needs double quotes.",
        r"多出了：\1。含空格的文字或路径，请用半角双引号括起来。",
    ),
    r"('.*') is not one of ": Message(r"\1 is not one of ", r"\1 不可用，可选 "),
    r"Input should be a valid integer": Message("give a whole number", "应是整数"),
    r"Input should be a valid number": Message("give a number", "应是数字"),
    r"Input should be a valid boolean": Message("give on or off", "应是 on 或 off"),
    r"Input should be greater than or equal to ": Message("the least is ", "不能小于 "),
    r"Input should be less than or equal to ": Message("the most is ", "不能大于 "),
    r"Input should be greater than ": Message("it must be more than ", "应大于 "),
    r"Input should be (?=')": Message("give ", "应是 "),
    r"' or '": Message("' or '", "' 或 '"),
    r"String should have at least 1 character": Message("it cannot be empty", "不能为空"),
    r"String should have at most (\d+) characters?": Message(r"the most is \1 characters", r"不能超过 \1 个字符"),
}


def describe_misuse(error: typer.TyperException) -> str:
    complaint, context = error.format_message(), getattr(error, "ctx", None)
    if context is None:
        return reworded(complaint)
    if complaint == "Missing command.":
        return str(context.get_help())
    if (parameter := getattr(error, "param", None)) and parameter.param_type_name == "argument":
        complaint = complaint.replace(f"'{parameter.name}'", f"'{parameter.name.upper()}'", 1)
    more = say(f"`{context.command_path} --help` tells more.", f"运行 `{context.command_path} --help` 查看详细用法。")
    return "\n".join([reworded(complaint), usage_line(context.command, context.command_path), more])


def reworded(complaint: str) -> str:
    """One that is not known here stays as it is."""
    for pattern, words in _REWORDED.items():
        complaint = re.sub(pattern, str(words), complaint)
    return complaint.strip()
