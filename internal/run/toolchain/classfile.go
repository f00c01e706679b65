package toolchain

import (
	"encoding/binary"
	"errors"
)

// A method is one of a compiled class.
type method struct {
	access           int
	name, descriptor string
}

var errBrokenClass = errors.New("the compiler wrote a class file that cannot be read")

// methodsOf reads a class file, as chapter 4 of the JVM's specification lays it out.
func methodsOf(class []byte) ([]method, error) {
	r := classReader{rest: class}
	r.take(8) // the magic number and the version
	texts := r.constants()
	r.take(6)              // the access flags, this class and its superclass
	r.take(2 * r.uint16()) // the interfaces
	r.members(texts)       // the fields
	methods := r.members(texts)
	return methods, r.err
}

// A classReader gives zeros once it has an error.
type classReader struct {
	rest []byte
	err  error
}

func (r *classReader) take(n int) []byte {
	if r.err != nil || n < 0 || n > len(r.rest) {
		r.err = errBrokenClass
		return make([]byte, 4)
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *classReader) uint16() int { return int(binary.BigEndian.Uint16(r.take(2))) }
func (r *classReader) uint32() int { return int(binary.BigEndian.Uint32(r.take(4))) }

// constantSizes holds the size of each kind of constant but a text, by its tag.
var constantSizes = map[byte]int{
	3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4, 19: 2, 20: 2,
}

// constants returns the texts of the constant pool, by their index.
func (r *classReader) constants() map[int]string {
	const textTag = 1
	texts := map[int]string{}
	for i, end := 1, r.uint16(); i < end && r.err == nil; i++ {
		tag := r.take(1)[0]
		switch size, known := constantSizes[tag]; {
		case tag == textTag:
			texts[i] = string(r.take(r.uint16()))
		case !known:
			r.err = errBrokenClass
		case size == 8: // a long or a double, which has two places in the pool
			r.take(size)
			i++
		default:
			r.take(size)
		}
	}
	return texts
}

// members reads a table of fields or of methods, which have one form.
func (r *classReader) members(texts map[int]string) (all []method) {
	for range r.uint16() {
		access, name, descriptor := r.uint16(), r.uint16(), r.uint16()
		all = append(all, method{access, texts[name], texts[descriptor]})
		for range r.uint16() { // its attributes, each a name and so many bytes
			r.take(2)
			r.take(r.uint32())
		}
	}
	return all
}
