"""The MkDocs plugin: fences, values and the runtime that the site serves."""
