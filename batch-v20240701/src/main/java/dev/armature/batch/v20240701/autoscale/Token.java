package dev.armature.batch.v20240701.autoscale;

/** The kinds of token. */
enum Token {
    NUMBER,
    STRING,
    NAME,
    OPERATOR,
    NOT,
    ASSIGN,
    QUESTION,
    COLON,
    COMMA,
    DOT,
    OPEN,
    CLOSE,
    SEMICOLON,
    END
}
