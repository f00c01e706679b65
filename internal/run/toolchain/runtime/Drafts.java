/** Runs one of many drafts of a Java program, as drafts.go describes. */
public class Main {
    public static void main(String[] args) throws Exception {
        byte[] bytes = java.nio.file.Files.readAllBytes(java.nio.file.Paths.get("cleanroom-draft"));
        String[] choice = new String(bytes).split(" ");
        int area = Integer.parseInt(choice[1]);
        CleanroomLoops.left = 40000 + 10 * area * area; // enough to search the room at each step
        Class.forName("CleanroomDraft" + choice[0]).getDeclaredMethod("start").invoke(null);
    }
}

class CleanroomLoops {
    static long left;

    static void tick() {
        if (left-- <= 0) throw new Error("endless");
    }
}
