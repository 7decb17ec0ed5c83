"""Ships in the browser's standard library as `sitecustomize`, so it runs as Python starts."""

import gc
import sys
import zipimport

gc.disable()  # Importing makes next to no garbage. `boot.js` turns the collector back on.


class BytecodeImporter(zipimport.zipimporter):
    """Our archives hold only bytecode, so a module's file can be named without being read.

    The standard importer unpacks each module twice, the first time just to learn its name.
    """

    def get_filename(self, fullname: str) -> str:
        stem = f"{self.archive}/{fullname.replace('.', '/')}"
        return f"{stem}/__init__.pyc" if self.is_package(fullname) else f"{stem}.pyc"


sys.path_hooks.insert(0, BytecodeImporter)
sys.path_importer_cache.clear()
