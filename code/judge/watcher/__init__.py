"""Reads, runs and watches a reader's Python program, on CPython, PyPy and Pyodide alike.

It decides nothing: `src/python.rs` sends the requests, and explains each field. It is installed
as the package `_prune`, a name that no reader's module has.
"""
