#include <contest.h>
#include <bits/stdc++.h>
