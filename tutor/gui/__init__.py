"""The windows, their plots and their worker threads: the only package that imports Qt."""

import os

# pyqtgraph would otherwise prefer any PyQt that happens to be installed.
os.environ["PYQTGRAPH_QT_LIB"] = "PySide6"
