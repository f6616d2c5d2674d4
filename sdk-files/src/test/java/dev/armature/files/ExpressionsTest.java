package dev.armature.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionsTest extends FileTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    private Definition withValue(String expression) throws IOException {
        return poolWith("", "`probe`: [" + JSON.writeValueAsString(expression) + "]");
    }

    private JsonNode valueOf(String expression) throws IOException {
        return JSON.readTree(withValue(expression).args().toJson()).at("/properties/probe/0");
    }

    @Test
    void givesWhatMicrosoftsEvaluatorGave() throws IOException {
        JsonNode all =
                JSON.readTree(reference("cases/template-expressions.json").toFile());
        JsonNode cases = all.isArray() ? all : all.get("cases");
        assertThat(cases).hasSizeGreaterThan(50);
        for (JsonNode one : cases) {
            assertThat(valueOf(one.get("expression").asText())).as("%s", one).isEqualTo(one.get("value"));
        }
    }

    /** Down to {@code uriComponentToString}, the values are those of Bicep 0.29.47's {@code build-params}. */
    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '^', textBlock = """
            [uniqueString('a', 'b')] § "i3z4v3sp6aooa"
            [guid('a', 'b')] § "2d796349-8c7e-55ec-9624-54ece82ed031"
            [map(items(json('{"b":1,"_":2,"Z":3,"a":4}')), lambda('i', lambdaVariables('i').key))] § ["a","b","Z","_"]
            [objectKeys(createObject('b', 1, 'a', 2))] § ["a","b"]
            [union(createArray(1, 1, 2), createArray(2, 3))] § [1,2,3]
            [union(json('{"a":[1],"B":1,"c":{"x":1}}'), json('{"a":[2],"b":2,"c":null}'))] § {"a":[2],"b":2,"c":{"x":1}}
            [intersection(createObject('a', 1, 'b', 2), createObject('A', 1, 'b', 3))] § {}
            [shallowMerge(json('[{"a":{"x":1}},{"a":{"y":1}}]'))] § {"a":{"y":1}}
            [format('{0}|{1}|{2}', true(), null(), createArray(1))] § "True||[1]"
            [concat('a', 1, true())] § "a1True"
            [padLeft(7, 3, '0')] § "007"
            [indexOf(createArray('a', 'B'), 'b')] § -1
            [lastIndexOf('abAB', 'a')] § 2
            [join(createArray(1, 'a'), '-')] § "1-a"
            [createArray(empty(null()), first(createArray()), last(''), int(' 12'), array('a'))] § [true,null,"",12,["a"]]
            [groupBy(createArray('a', 'b'), lambda('x', 'k'))] § {"k":["a","b"]}
            [mapValues(createObject('a', 1), lambda('x', add(lambdaVariables('x'), 1)))] § {"a":2}
            [reduce(range(1, 2), 0, lambda('a', 'b', 'i', add(add(lambdaVariables('a'), lambdaVariables('b')), lambdaVariables('i'))))] § 4
            [createArray(split('abc', ''), skip('abc', -1), take(createArray(1), -1), less('A', 'a'))] § [["abc"],"abc",[],false]
            [uri('https://h.example', 'c.sh')] § "https://h.example/c.sh"
            [string(json('[2.0,1e3,0.0001,0.00001234]'))] § "[2.0,1000.0,0.0001,1.234E-05]"
            [format('{0} {1}', json('2.0'), json('-1.25'))] § "2 -1.25"
            [format('{0:000}|{1:D}|{2:D3}|{3:00}', -7, -7, 'ab', 123)] § "-007|-7|ab|123"
            [createArray(equals(json('[2.0]'), createArray(2)), contains(createArray(2), json('2.0')))] § [false,false]
            [groupBy(createArray('a', 'A'), lambda('x', lambdaVariables('x')))] § {"a":["a","A"]}
            [uri('https://h.example/a/b?x=1', '')] § "https://h.example/a/b?x=1"
            [uri('https://h.example/a/b', './c/../d/.')] § "https://h.example/a/d/"
            [uri('https://h.example:8443/a/', 'x%2Fz?sig=%7E%41 b')] § "https://h.example:8443/a/x%2Fz?sig=~A%20b"
            [dateTimeAdd('2026-01-31T03:04:05Z', '-P1DT2H')] § "2026-01-30T01:04:05Z"
            [dateTimeToEpoch('2026-01-31T03:04:05Z')] § 1769828645
            [parseCidr('10.8.0.7/24').lastUsable] § "10.8.0.254"
            [uriComponent('a+b*~''(!')] § "a%2Bb%2A~%27%28%21"
            [uriComponentToString('a+b%20c')] § "a b c"
            [cidrSubnet('10.144.0.0/20', 24, 3)] § "10.144.3.0/24"
            [ TOLOWER ( 'It''s' ) ] § "it's"
            [json('{a: ''b''}').A] § "b"
            [base64ToJson(base64('[1]'))[0]] § 1
            [tryGet(createObject('a', createArray()), 'a', 3, 'b')] § null
            [[not an expression] § "[not an expression]"
            [[ -f x ]] && run § "[[ -f x ]] && run"
            [resourceGroup().id] § "/subscriptions/sub/resourceGroups/rg"
            [resourceId('A.B/c/d', 'x', 'y')] § "/subscriptions/sub/resourceGroups/rg/providers/A.B/c/x/d/y"
            [resourceId('s2', 'g2', 'A.B/c', 'x')] § "/subscriptions/s2/resourceGroups/g2/providers/A.B/c/x"
            [subscriptionResourceId('A.B/c', 'x')] § "/subscriptions/sub/providers/A.B/c/x"
            [extensionResourceId(tenantResourceId('A.B/c', 'x'), 'D.E/f', 'y')] § "/providers/A.B/c/x/providers/D.E/f/y"
            [if(true(), 1, div(1, 0))] § 1
            [and(reference('x').on, false())] § false
            [length(createArray(reference('x'), 2))] § 2
            [union(createObject('a', reference('x')), createObject('b', 2)).b] § 2
            """)
    void evaluates(String expression, String json) throws IOException {
        assertThat(valueOf(expression)).isEqualTo(JSON.readTree(json));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '^', textBlock = """
            [reference('x').a[0]] § reference()
            [concat('a', listKeys('x', '1').keys[0].value)] § listKeys()
            [dataUri('a')] § does not evaluate dataUri()
            [dateTimeAdd('2026-01-31T03:04:05Z', 'P1M')] § dateTimeAdd() in this form
            [uri('https://h.example/', 'a\\b')] § uri() in this form
            [string(json('[0.1234567890123456789]'))] § string() in this form
            [or(reference('x'), fail('no'))] § may fail here
            [environment().suffixes] § environment()
            [union(environment(), createObject('name', 'a')).name] § environment()
            [format('{0:N2}', 1)] § does not evaluate format()
            [resourceGroup().location] § resourceGroup().location
            [if(reference('x'), 1, 1)] § reference()
            [or(reference('x'), false())] § reference()
            [coalesce(reference('x'), 1)] § reference()
            [contains(createArray(reference('x')), 1)] § reference()
            [filter(createArray(1), lambda('n', reference('x')))] § reference()
            [union(createObject('a', reference('x')), json('{"a":{"b":1}}')).a] § reference()
            """)
    void neverGuesses(String expression, String reason) throws IOException {
        assertThat(withValue(expression).unresolved().values())
                .singleElement()
                .asString()
                .contains(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '^', textBlock = """
            [concat('a'] § expected ')' at character 12
            [concat('a)] § closing quote
            [ -f x ] § start it with [[
            [div(1, 0)] § an argument of div()
            [substring('abc', 9)] § an argument of substring()
            [add('a', 1)] § expected a whole number, found a string
            [add(1)] § add() needs more arguments
            [createObject('a', 1).b] § there is no property "b"
            [copyIndex()] § outside the loop
            [resourceId('A.B/c/d', 'x')] § one name for each
            [padLeft('', 2000000000)] § limit of 16 MB
            [range(0, 2000000000)] § 10,000
            [map(range(0, 9999), lambda('a', length(map(range(0, 9999), lambda('b', 1)))))] § more work than the limit
            """)
    void namesAMistakeAndItsPlace(String expression, String words) {
        assertThatThrownBy(() -> withValue(expression))
                .isInstanceOf(DefinitionException.class)
                .hasMessageContainingAll("main.json:1: ", words);
    }
}
