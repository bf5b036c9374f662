package etude.installer;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandleInfo;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Lists a class's lambdas as the class-data archive wants them. Java lists only those that a trial run reaches, and with no
 * display that is none of the window's, each of which would then be made anew at every start.
 */
final class Lambdas {
    private Lambdas() {}

    static List<String> of(InputStream classFile) throws IOException {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, ClassReader.SKIP_DEBUG);
        List<String> lines = new ArrayList<>();
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof InvokeDynamicInsnNode site
                        && site.bsm.getName().equals("metafactory")) {
                    lines.add(line(type, site));
                }
            }
        }
        return lines;
    }

    private static String line(ClassNode caller, InvokeDynamicInsnNode site) {
        Handle body = (Handle) site.bsmArgs[1];
        return String.join(
                " ",
                "@lambda-proxy",
                caller.name,
                site.name,
                site.desc,
                site.bsmArgs[0].toString(),
                "REF_" + MethodHandleInfo.referenceKindToString(body.getTag()),
                body.getOwner(),
                body.getName(),
                body.getDesc(),
                site.bsmArgs[2].toString());
    }
}
