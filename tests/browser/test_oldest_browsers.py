"""Safari 15.4 and Chrome 85: the linters refuse what those lack, and older browsers are told."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.support.tabs import expect
from tests.support.tools import required_program

ROOT = Path(__file__).parents[2]
PAGE = "client/mastermind_client/page"

TOO_NEW_SCRIPTS = [
    "[1].at(-1);",
    "[1].findLast(Boolean);",
    "structuredClone({});",
    "window.structuredClone({});",
    "globalThis.structuredClone({});",
    "Object.hasOwn({}, 'a');",
    "document.body.replaceChildren();",
    "document.body.inert = true;",
    "addEventListener('click', () => {}, { signal: new AbortController().signal });",
    "document.querySelector('p :is(a, b)');",
]
TOO_NEW_STYLES = [
    "p { height: 100dvh; }",
    "p { width: 50cqw; }",
    "p { container-type: size; }",
    "p { color: color-mix(in srgb, red, blue); }",
    "p { aspect-ratio: 1; }",
    "p { scale: 0.5; }",
    "p { overflow: clip; }",
    "p { grid-template-columns: subgrid; }",
    "p { align-items: safe center; }",
    "p { padding-inline: 0; }",
    "p:has(a) { color: red; }",
    "p:is(.a, .b) { color: red; }",
    "p:where(.a) { color: red; }",
    "p:not(.a, .b) { color: red; }",
    "@property --a { syntax: '*'; inherits: true; }",
    "@layer a { p { color: red; } }",
]


def lint(linter, options, lines):
    """A linter's report on a file of these lines, as if that were in the page's folder."""
    npx = required_program("npx", package="npm")
    command = [npx, "--no", "--", linter, "--stdin", *options]
    run = subprocess.run(command, input="\n".join(lines), cwd=ROOT, capture_output=True, text=True)
    return json.loads(run.stdout or run.stderr)[0]


def test_eslint_refuses_each_function_that_is_too_new():
    lines = ["document.body.append('a'.replaceAll('a', 'b'));", *TOO_NEW_SCRIPTS]
    report = lint("eslint", ["--stdin-filename", f"{PAGE}/main.js", "--format", "json"], lines)
    assert {lines[message["line"] - 1] for message in report["messages"]} == set(TOO_NEW_SCRIPTS)


def test_stylelint_refuses_each_style_that_is_too_new():
    lines = ["p { gap: min(1em, 2vw); }", *TOO_NEW_STYLES]
    options = ["--stdin-filename", f"{PAGE}/styles/text.css", "--formatter", "json"]
    report = lint("stylelint", options, lines)
    assert {lines[warning["line"] - 1] for warning in report["warnings"]} == set(TOO_NEW_STYLES)


@pytest.mark.parametrize("lacking", ["String.prototype.replaceAll", "window.HTMLDialogElement"])
def test_an_older_browser_gets_a_plain_message_and_nothing_else(devices, lacking):
    bo = devices.phone("/", script=f"delete {lacking}")
    message = bo.page.get_by_role("alert")
    expect(message).to_contain_text("This browser is too old")
    expect(message).to_be_in_viewport()
    expect(bo.page.locator("#app")).to_be_empty()
