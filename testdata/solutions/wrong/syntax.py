# expect: compile-error
print "hello"
