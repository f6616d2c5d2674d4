package dev.armature.core.internal.databind;

import dev.armature.core.JsonReadException;
import dev.armature.core.internal.json.Transcript;
import dev.armature.core.internal.json.Transcript.Kind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.type.WritableTypeId;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.KeyDeserializer;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.deser.ContextualKeyDeserializer;
import tools.jackson.databind.jsontype.TypeSerializer;

/** The adapters for Jackson 3. {@link Jackson2} is their twin, as the two share no type. */
public final class Jackson3 {
    private Jackson3() {}

    public static final class Writer extends ValueSerializer<Object> {
        @Override
        public void serialize(Object value, JsonGenerator json, SerializationContext context) {
            write(json, Handover.plain(value));
        }

        @Override
        public void serializeWithType(
                Object value, JsonGenerator json, SerializationContext context, TypeSerializer types) {
            // As for a scalar, so that the type's name stands beside the value and not among its keys.
            WritableTypeId id = types.writeTypePrefix(json, context, types.typeId(value, JsonToken.VALUE_STRING));
            serialize(value, json, context);
            types.writeTypeSuffix(json, context, id);
        }
    }

    public static final class KeyWriter extends ValueSerializer<Object> {
        @Override
        public void serialize(Object key, JsonGenerator json, SerializationContext context) {
            json.writeName(Handover.key(key));
        }
    }

    public static final class Reader extends ValueDeserializer<Object> {
        private Handover handover = Handover.UNTYPED;

        @Override
        public ValueDeserializer<?> createContextual(DeserializationContext context, @Nullable BeanProperty property) {
            Reader reader = new Reader();
            reader.handover = handover(context.getContextualType());
            return reader;
        }

        @Override
        public @Nullable Object deserialize(JsonParser parser, DeserializationContext context) {
            try {
                Transcript transcript = handover.transcript();
                if (parser.hasToken(JsonToken.PROPERTY_NAME) || parser.hasToken(JsonToken.END_OBJECT)) {
                    transcript.add(Kind.LITERAL, "{");
                }
                while (transcript.add(kind(parser.currentToken()), parser.getString())) {
                    parser.nextToken();
                }
                return handover.read(transcript);
            } catch (JsonReadException e) {
                throw failure(e);
            }
        }
    }

    public static final class KeyReader extends KeyDeserializer implements ContextualKeyDeserializer {
        private Handover handover = Handover.UNTYPED;

        @Override
        public KeyDeserializer createContextual(DeserializationContext context, @Nullable BeanProperty property) {
            KeyReader reader = new KeyReader();
            reader.handover = handover(context.getContextualType().getKeyType());
            return reader;
        }

        @Override
        public Object deserializeKey(String key, DeserializationContext context) {
            try {
                return handover.readKey(key);
            } catch (JsonReadException e) {
                throw failure(e);
            }
        }
    }

    private static Handover handover(JavaType type) {
        return new Handover(type.getRawClass(), type.containedTypeOrUnknown(0).getRawClass());
    }

    /** Without the parser, whose location may quote the input. */
    private static DatabindException failure(JsonReadException cause) {
        return DatabindException.from((JsonParser) null, cause.getMessage(), cause);
    }

    private static Kind kind(@Nullable JsonToken token) {
        if (token == null || token == JsonToken.VALUE_EMBEDDED_OBJECT) {
            return Kind.FOREIGN;
        }
        return token == JsonToken.PROPERTY_NAME
                ? Kind.KEY
                : token == JsonToken.VALUE_STRING ? Kind.STRING : Kind.LITERAL;
    }

    private static void write(JsonGenerator out, @Nullable Object value) {
        if (value instanceof Map<?, ?> members) {
            out.writeStartObject();
            for (Map.Entry<?, ?> member : members.entrySet()) {
                out.writeName((String) member.getKey());
                write(out, member.getValue());
            }
            out.writeEndObject();
        } else if (value instanceof List<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                write(out, item);
            }
            out.writeEndArray();
        } else if (value instanceof String text) {
            out.writeString(text);
        } else if (value instanceof Boolean flag) {
            out.writeBoolean(flag);
        } else if (value instanceof Integer number) {
            out.writeNumber(number);
        } else if (value instanceof Long number) {
            out.writeNumber(number);
        } else if (value instanceof BigInteger number) {
            out.writeNumber(number);
        } else if (value != null) {
            out.writeNumber(new BigDecimal(value.toString()));
        } else {
            out.writeNull();
        }
    }
}
