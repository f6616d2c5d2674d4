package dev.armature.cli;

/** How a result is printed. */
enum OutputFormat {
    TEXT,
    JSON,
    MARKDOWN
}
