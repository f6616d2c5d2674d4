package dev.armature.core.json;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DefaultTyping;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.jsontype.BasicPolymorphicTypeValidator;

class Jackson3MapperTest extends OwnMapperContract {
    private final ObjectMapper three = new ObjectMapper();

    @Override
    String write(Object value) {
        return three.writeValueAsString(value);
    }

    @Override
    <T> T read(String json, Class<T> type) {
        return three.readValue(json, type);
    }

    @Override
    <T> T convert(Object value, Class<T> type) {
        return three.convertValue(value, type);
    }

    @Override
    <T> T throughTree(Object value, Class<T> type) {
        return three.treeToValue(three.valueToTree(value), type);
    }

    @Override
    <T> T withTypeNames(Object value, Class<T> type) {
        var allowed = BasicPolymorphicTypeValidator.builder()
                .allowIfSubType("dev.armature.")
                .allowIfSubType("java.util.");
        ObjectMapper typed = JsonMapper.builder()
                .activateDefaultTyping(allowed.build(), DefaultTyping.JAVA_LANG_OBJECT, JsonTypeInfo.As.PROPERTY)
                .build();
        return typed.readValue(typed.writeValueAsString(value), type);
    }

    @Override
    Class<? extends Exception> mappingFailure() {
        return DatabindException.class;
    }
}
