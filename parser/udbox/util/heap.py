"""Giving freed memory back to the kernel, where glibc would keep its pages."""

import ctypes


def return_freed_memory() -> None:
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
