/* What people keep in a precompiled header. */
#ifdef __cplusplus
#include <bits/stdc++.h>
using namespace std;
#endif
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
