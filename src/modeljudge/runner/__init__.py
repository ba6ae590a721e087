"""Runs and grades a cell. The browser, the build and the tests all use this one module.

It returns data, never sentences: the page turns keys into words.
"""
