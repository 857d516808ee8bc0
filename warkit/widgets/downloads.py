"""Handing a file to the user from an ordinary HTML widget."""

from base64 import b64encode
from html import escape

_STYLE = (
    "display:inline-block;margin:.4em 0;padding:0 1.2em;line-height:44px;border-radius:.7em;"
    "border:2px solid #215460;background:#ffe27a;color:#1b1f2a;font-weight:700;text-decoration:none"
)


def download_link(label: str, file_name: str, media_type: str, text: str) -> str:
    """The file travels inside the link, so it works where the kernel has no disk to offer."""
    content = b64encode(text.encode("utf-8", errors="replace")).decode()
    return (
        f'<a download="{escape(file_name)}" href="data:{media_type};base64,{content}" '
        f'style="{_STYLE}">{escape(label)}</a>'
    )
