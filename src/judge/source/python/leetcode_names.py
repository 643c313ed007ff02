# What a solution on LeetCode may use without importing it.
import bisect, collections, copy, functools, heapq, itertools, json, math, operator, re, string, sys
from typing import *
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import *
from operator import *
from string import *
from sys import maxsize, setrecursionlimit

del abs, pow
setrecursionlimit(550_000)
