// Package must is for calls that cannot fail, such as building a room that is valid by construction.
package must

// Get returns the value, and panics if there is an error.
func Get[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
