"""The notices for everything that the site bundles."""

import json
import zipfile
from pathlib import Path

import qrcodegen

from .environment import micropip_wheel
from .project import NODE_MODULES, ROOT, WEB
from .typefaces import TYPEFACES

_BUNDLED_FROM_NPM = (
    "cldr-core",
    "idb",
    "idiomorph",
    *(face.package for face in TYPEFACES),
    *(f"workbox-{part}" for part in ("core", "precaching", "routing", "strategies")),
)


def licence_notices() -> str:
    sections = {"Shape & Shadow": (ROOT / "LICENSE").read_text(encoding="utf-8")}
    for path in sorted((WEB / "notices").iterdir()):
        title, _, text = path.read_text(encoding="utf-8").partition("\n")
        sections[title] = text
    for name in _BUNDLED_FROM_NPM:
        version = json.loads((NODE_MODULES / name / "package.json").read_bytes())["version"]
        sections[f"{name} {version}"] = (NODE_MODULES / name / "LICENSE").read_text(
            encoding="utf-8"
        )
    heading = Path(qrcodegen.__file__).read_text(encoding="utf-8").partition("\n\n")[0]
    sections["qrcodegen"] = "\n".join(line.lstrip("# ") for line in heading.splitlines())
    with zipfile.ZipFile(micropip_wheel()) as wheel:
        for name in sorted(wheel.namelist()):
            if "/LICENSE" in name:
                sections[name] = wheel.read(name).decode()
    return "\n\n".join(
        f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}" for title, text in sections.items()
    )
