"""Loads a data module in Lua 5.1, the version that MediaWiki runs."""
import json
from pathlib import Path

from program import output_of, tool


def load_module(path):
    return json.loads(output_of(tool("lua5.1"), Path(__file__).with_name("load_data.lua"), path))
