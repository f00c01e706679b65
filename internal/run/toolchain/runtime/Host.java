package cleanroom;

import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

/**
 * Runs a JVM program once for each request, with a new class loader and so new static state.
 * The protocol is described at sandbox.Command. The arguments are the folder of classes and the
 * class to start. This file keeps to Java 8.
 */
final class Host {
    private static final InputStream STDIN = new FileInputStream(FileDescriptor.in);
    private static final OutputStream STDOUT = new FileOutputStream(FileDescriptor.out);
    private static final OutputStream STDERR = new FileOutputStream(FileDescriptor.err);
    private static final Map<String, byte[]> CLASSES = new HashMap<>();

    private static Path folder;
    private static volatile boolean exited;
    private static volatile int status;

    public static void main(String[] args) throws Exception {
        folder = Paths.get(args[0]);
        InputStream requests = new FileInputStream("/proc/self/fd/3");
        OutputStream answers = new FileOutputStream("/proc/self/fd/4");
        Properties properties = System.getProperties();
        Locale locale = Locale.getDefault();
        ThreadGroup group = new ThreadGroup("program") {
            @Override public void uncaughtException(Thread thread, Throwable error) {
                if (!exited) super.uncaughtException(thread, error);
            }
        };

        answers.write(new byte[] {0, 1});
        while (requests.read() >= 0) {
            exited = false;
            status = 0;
            System.setProperties((Properties) properties.clone());
            Locale.setDefault(locale);
            Thread.setDefaultUncaughtExceptionHandler(null);
            System.setIn(new BufferedInputStream(new Input()));
            System.setOut(new PrintStream(new BufferedOutputStream(new Output(STDOUT), 8192), true));
            System.setErr(new PrintStream(new BufferedOutputStream(new Output(STDERR), 8192), true));

            Thread main = new Thread(group, () -> start(args[1]), "main");
            main.setContextClassLoader(new Loader());
            main.start();
            boolean fit = awaitThreads(group) && FileDescriptor.in.valid() && FileDescriptor.out.valid();
            answers.write(new byte[] {(byte) status, (byte) (fit ? 1 : 0)});
        }
    }

    private static void start(String className) {
        try {
            Class<?> program = Class.forName(className, true, Thread.currentThread().getContextClassLoader());
            Method main = mainOf(program);
            main.setAccessible(true);
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = program.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        } catch (Throwable error) {
            if (exited) return;
            status = 1;
            System.err.print("Exception in thread \"main\" ");
            (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
        }
    }

    /** Finds any main that Java 25 would start. A fresh process tells whether this JVM does. */
    private static Method mainOf(Class<?> program) throws NoSuchMethodException {
        try {
            return program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            return program.getDeclaredMethod("main");
        }
    }

    /** Waits for as long as a JVM would live, and reports whether no thread is left. */
    private static boolean awaitThreads(ThreadGroup group) throws InterruptedException {
        for (int pollsAfterExit = 0; pollsAfterExit < 3; pollsAfterExit += exited ? 1 : 0) {
            Thread[] threads = new Thread[group.activeCount() + 16];
            Thread awaited = null;
            for (int i = group.enumerate(threads) - 1; i >= 0; i--) {
                if (!threads[i].isDaemon()) awaited = threads[i];
            }
            if (awaited == null) break;
            awaited.join(10);
        }
        return group.activeCount() == 0;
    }

    /** Stands in for System. Whatever runs while the stack unwinds goes unheard. */
    public static final class Exit {
        public static void exit(int code) {
            if (!exited) status = code;
            exited = true;
            throw new Error("System.exit");
        }
    }

    /** Standard input, which closes for this run only. */
    private static final class Input extends FilterInputStream {
        Input() { super(STDIN); }

        @Override public void close() {}
    }

    /** An output stream that closes for this run only. */
    private static final class Output extends FilterOutputStream {
        Output(OutputStream stream) { super(stream); }

        @Override public void write(byte[] bytes, int start, int length) throws IOException {
            if (!exited) out.write(bytes, start, length);
        }

        @Override public void close() {}
    }

    private static final class Loader extends ClassLoader {
        @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
            synchronized (CLASSES) {
                try {
                    if (!CLASSES.containsKey(name)) {
                        CLASSES.put(name, redirectExit(Files.readAllBytes(folder.resolve(name.replace('.', '/') + ".class"))));
                    }
                } catch (IOException error) {
                    throw new ClassNotFoundException(name, error);
                }
                return defineClass(name, CLASSES.get(name), 0, CLASSES.get(name).length);
            }
        }
    }

    // Tags in a class file's constant pool, and the size of the entry that follows each.
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
    private static final int[] SIZE = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    /** Adds the class Exit to the constant pool, and points System.exit at it. */
    private static byte[] redirectExit(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(8), end = 10;
        int[] at = new int[count];
        String[] text = new String[count];
        for (int i = 1; i < count; i++) {
            int tag = bytes[at[i] = end];
            if (tag == UTF8) {
                text[i] = new String(bytes, end + 3, file.getChar(end + 1), StandardCharsets.ISO_8859_1);
                end += text[i].length();
            }
            end += 1 + SIZE[tag];
            if (tag == LONG || tag == DOUBLE) i++;
        }
        for (int entry : at) {
            if (entry > 0 && bytes[entry] == METHOD
                    && text[file.getChar(at[file.getChar(entry + 1)] + 1)].equals("java/lang/System")
                    && text[file.getChar(at[file.getChar(entry + 3)] + 1)].equals("exit")) {
                file.putChar(entry + 1, (char) (count + 1));
            }
        }
        file.putChar(8, (char) (count + 2));

        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(bytes, 0, end);
        out.writeByte(UTF8);
        out.writeUTF("cleanroom/Host$Exit");
        out.writeByte(CLASS);
        out.writeShort(count);
        out.write(bytes, end, bytes.length - end);
        return patched.toByteArray();
    }
}
