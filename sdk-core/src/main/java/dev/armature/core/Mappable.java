package dev.armature.core;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.armature.core.internal.databind.Jackson2;
import dev.armature.core.internal.databind.Jackson3;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Points a user's own {@code ObjectMapper}, Jackson 2 or 3, to our reader and writer.
 *
 * <p>The JVM ignores the annotations of a databind that is absent, but a user's javac warns of any that it loads. It loads
 * this annotation, and Immutables loads {@code MapperRelay}. So the databinds' own are two steps away, on {@code
 * MapperAdapters}.
 */
@Retention(RetentionPolicy.RUNTIME)
@JacksonAnnotationsInside
@MapperRelay
@interface Mappable {}

@Retention(RetentionPolicy.RUNTIME)
@JacksonAnnotationsInside
@MapperAdapters
@interface MapperRelay {}

@Retention(RetentionPolicy.RUNTIME)
@JacksonAnnotationsInside
@JsonSerialize(using = Jackson2.Writer.class, keyUsing = Jackson2.KeyWriter.class)
@JsonDeserialize(using = Jackson2.Reader.class, keyUsing = Jackson2.KeyReader.class)
@tools.jackson.databind.annotation.JsonSerialize(using = Jackson3.Writer.class, keyUsing = Jackson3.KeyWriter.class)
@tools.jackson.databind.annotation.JsonDeserialize(using = Jackson3.Reader.class, keyUsing = Jackson3.KeyReader.class)
@interface MapperAdapters {}
