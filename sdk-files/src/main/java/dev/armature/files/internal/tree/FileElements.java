package dev.armature.files.internal.tree;

import dev.armature.core.internal.Wording;
import dev.armature.files.DefinitionException;
import dev.armature.files.FileLine;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads a file of JSON or YAML. */
public final class FileElements {
    /** After any byte order mark, in any encoding. */
    private static final Pattern JSON_START = Pattern.compile("[\\s\\x00\\xbb\\xbf\\xef\\xfe\\xff]*+[{\\[/]");

    private static final Pattern TERRAFORM_SOURCE_OR_PLAN =
            Pattern.compile("(?i).*(\\.(tf|tofu)(\\.json)?|\\.tfvars|tfplan)");
    private static final Pattern JSON_OR_YAML = Pattern.compile("(?i).*\\.(json[cl]?|ya?ml)");

    private FileElements() {}

    /** Each document in it that is not empty. There is at least one. */
    public static List<Element> documents(Path file) {
        List<Element> documents =
                parsed(file).stream().filter(one -> !one.isNull()).toList();
        // A template is refused only for a repeated key in one of our own resources.
        documents.stream().filter(one -> !one.has("resources")).forEach(Element::refuseRepeatedKeys);
        if (documents.isEmpty()) {
            throw new DefinitionException(new FileLine(file, 1), "the file is empty");
        }
        return documents;
    }

    private static List<Element> parsed(Path file) {
        byte[] bytes = bytes(file);
        boolean json = isJson(file, bytes);
        // Some save a plan's JSON under the name of the plan itself.
        boolean printedPlan = json && hasExtension(file, "tfplan");
        if (TERRAFORM_SOURCE_OR_PLAN.matcher(file.toString()).matches() && !printedPlan) {
            throw new DefinitionException(
                    new FileLine(file, 1),
                    "Terraform is read from the JSON of a plan. Run terraform plan -out FILE, then terraform show -json FILE, and give what that prints");
        }
        try {
            return json ? JsonElements.read(bytes, file) : YamlElements.read(bytes, file);
        } catch (DefinitionException e) {
            if (JSON_OR_YAML.matcher(file.toString()).matches()) {
                throw e;
            }
            throw new DefinitionException(
                    e.place(),
                    "only JSON, YAML and Bicep are read: a template, a pool, a fleet resource or a Terraform plan.\n"
                            + e.reason());
        }
    }

    private static boolean isJson(Path file, byte[] bytes) {
        if (hasExtension(file, ".yaml") || hasExtension(file, ".yml")) {
            return false;
        }
        return hasExtension(file, ".json")
                || JSON_START
                        .matcher(new String(bytes, StandardCharsets.ISO_8859_1))
                        .lookingAt();
    }

    public static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    public static byte[] bytes(Path file) {
        FileLine start = new FileLine(file, 1);
        try (InputStream input = Files.newInputStream(file)) {
            byte[] bytes = input.readNBytes(Element.LARGEST + 1);
            if (bytes.length > Element.LARGEST) {
                throw new DefinitionException(start, "the file is larger than the limit of 16 MB");
            }
            return bytes;
        } catch (NoSuchFileException e) {
            throw new DefinitionException(start, "there is no such file");
        } catch (AccessDeniedException e) {
            throw new DefinitionException(start, "there is no permission to read this");
        } catch (IOException e) {
            throw new DefinitionException(
                    start,
                    Files.isDirectory(file)
                            ? "this is a folder; give the files in it"
                            : "cannot read the file: " + Wording.oneLine(String.valueOf(e.getMessage())));
        }
    }
}
