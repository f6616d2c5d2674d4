package dev.armature.core.json;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.jsontype.BasicPolymorphicTypeValidator;

class Jackson2MapperTest extends OwnMapperContract {
    private final ObjectMapper two = new ObjectMapper();

    @Override
    String write(Object value) throws Exception {
        return two.writeValueAsString(value);
    }

    @Override
    <T> T read(String json, Class<T> type) throws Exception {
        return two.readValue(json, type);
    }

    @Override
    <T> T convert(Object value, Class<T> type) {
        return two.convertValue(value, type);
    }

    @Override
    <T> T throughTree(Object value, Class<T> type) throws Exception {
        return two.treeToValue(two.valueToTree(value), type);
    }

    @Override
    <T> T withTypeNames(Object value, Class<T> type) throws Exception {
        var allowed = BasicPolymorphicTypeValidator.builder()
                .allowIfSubType("dev.armature.")
                .allowIfSubType("java.util.");
        ObjectMapper typed = JsonMapper.builder()
                .activateDefaultTyping(
                        allowed.build(), ObjectMapper.DefaultTyping.JAVA_LANG_OBJECT, JsonTypeInfo.As.PROPERTY)
                .build();
        return typed.readValue(typed.writeValueAsString(value), type);
    }

    @Override
    Class<? extends Exception> mappingFailure() {
        return JsonMappingException.class;
    }
}
