"""Reading a page as a browser would."""

import html
import re


def hidden(response):
    found = re.findall(r'type="hidden" name="([^"]+)" value="([^"]*)"', response.text)
    return {name: html.unescape(value) for name, value in found}
