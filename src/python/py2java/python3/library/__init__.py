"""The parts of Python's standard library that compiled programs can use, written again for the compiler.

`NAME_module.py` stands for the module NAME. Only what a program uses is compiled with it. Each function must
give what CPython's gives, down to the order in which it draws random numbers or compares items.
"""
