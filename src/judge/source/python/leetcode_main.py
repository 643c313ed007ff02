# Calls the solution for each line such as: grid = [[0,1],[1,0]], k = 1
def applese_main():
    import json, re, sys

    for line in sys.stdin:
        values = re.split(r"(?:^|, )\S+ = ", line)[1:]
        if values:
            sys.stdout.write(f"{Solution().APPLESE_METHOD(*[json.loads(value) for value in values])}\n")


applese_main()
