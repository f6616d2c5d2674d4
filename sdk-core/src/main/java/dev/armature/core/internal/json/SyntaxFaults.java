package dev.armature.core.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.util.List;
import java.util.stream.Stream;

/** Says in our own words what Jackson found wrong, since its words quote the input. */
final class SyntaxFaults {
    static final String ENCODING = "the bytes are not valid UTF-8, UTF-16 or UTF-32; save the file as UTF-8";
    static final String NOT_FINITE = "expected a finite number, found one that JSON cannot hold";

    /** The first entry whose clue is in Jackson's message gives the reason. */
    private record Fault(String clue, String reason) {}

    private static final List<Fault> LIMITS = List.of(
            // Versions of Jackson differ in the case of this word.
            new Fault("Depth", Limits.TOO_DEEP),
            new Fault("depth", Limits.TOO_DEEP),
            new Fault("Number", Limits.NUMBER_TOO_LONG),
            new Fault("Name", Limits.KEY_TOO_LONG));

    private static final List<Fault> FAULTS = List.of(
            new Fault("end-of-input", "expected more, found the end of the input, which has been cut short"),
            new Fault(" surrogate ", "a key has half of a surrogate pair"),
            new Fault("('''", "expected a double quote, found a single one; save Python's values with json.dump"),
            new Fault("(code 822", "expected a straight double quote, found a curly one"),
            new Fault("code 160", "expected a space, found a non-breaking one"),
            new Fault("Unrecognized token", "expected a value, found a word without double quotes"),
            new Fault("Non-standard token", NOT_FINITE),
            new Fault("numeric value", "expected a number as JSON writes it, found a malformed one"),
            new Fault("escape", "found a backslash, line break or control character that a string must escape"),
            new Fault("close marker", "found a closing bracket that does not match the opening one"),
            new Fault("comma", "expected a comma or a closing bracket, found something else"),
            new Fault("colon", "expected a colon after a key, found something else"),
            new Fault("double-quote", "expected a key in double quotes, found something else"));

    private SyntaxFaults() {}

    static String explain(JsonProcessingException failure, JsonParser parser) {
        String message = failure.getOriginalMessage();
        if (failure instanceof StreamConstraintsException) {
            return first(LIMITS, message, Limits.TOO_LARGE);
        }
        if (message.startsWith("Invalid UTF-8")) {
            return ENCODING;
        }
        if (!parser.getParsingContext().inRoot()) {
            return first(FAULTS, message, "expected a JSON value, found a character that starts none");
        }
        if (parser.currentToken() != null && parser.currentToken().isStructEnd()) {
            return "expected the end of the input, found text after the document";
        }
        if (message.startsWith("Unexpected character ('<'")) {
            return "expected JSON, found HTML or XML, such as a proxy's error page";
        }
        if (message.startsWith("Unexpected character ('`'")) {
            return "expected JSON, found a Markdown code fence; remove the lines that start with ```";
        }
        return message.startsWith("Illegal character")
                ? "expected JSON, found bytes that are not plain text, such as a compressed file or colour codes"
                : "expected JSON, found other text, such as a warning above the document, or a file's name in place of its content";
    }

    static boolean lacksColon(JsonProcessingException failure) {
        return failure.getOriginalMessage().contains("expecting a colon");
    }

    /** Whether the parser had passed a key's colon. */
    static boolean isInValue(JsonProcessingException failure) {
        String message = failure.getOriginalMessage();
        return failure instanceof StreamConstraintsException
                || Stream.of(" token '", "numeric value", "expected a valid value")
                        .anyMatch(message::contains);
    }

    private static String first(List<Fault> faults, String message, String otherwise) {
        Stream<Fault> told = faults.stream().filter(fault -> message.contains(fault.clue()));
        return told.findFirst().map(Fault::reason).orElse(otherwise);
    }
}
