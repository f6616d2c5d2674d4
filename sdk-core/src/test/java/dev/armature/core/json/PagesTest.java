package dev.armature.core.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.armature.core.ArmJson;
import dev.armature.core.JsonReadException;
import dev.armature.core.Page;
import dev.armature.core.sample.Farm;
import java.io.ByteArrayInputStream;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lists in each of their forms. In a form, A and B are farms, L is a link and N a line break. */
class PagesTest {
    private static final String LINK = "https://next.example/farms?skip=a%2Bb";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {'value':[<A>,<B>],'nextLink':<L>}                          | ab | true
            {'nextLink':<L>,'value':[<A>,<B>]}                          | ab | true
            {'Value':[<A>,null,<B>,],'next_link':<L>,'Count':2}         | ab | true
            {'value':[<A>],'nextLink':null}                             | a  | false
            {'value':[<A>],'nextLink':''}                               | a  | false
            {'value':[],'nextLink':<L>}                                 | ~~ | true
            {'nextLink':<L>}                                            | ~~ | true
            {'value':null}                                              | ~~ | false
            [<A>,<B>]                                                   | ab | false
            []                                                          | ~~ | false
            {'count':2,'data':[<A>,<B>],'facets':[],'$skipToken':'t'}   | ab | false
            <A><N><N><B><N>                                             | ab | false
            <A>                                                         | a  | false
            {'value':[<A>],'nextLink':<L>}<N>{'value':[<B>]}            | ab | false
            """)
    void everyFormByEveryWayIn(String form, String sizes, boolean hasMore) {
        List<Farm> farms = sizes.chars()
                .mapToObj(
                        size -> Farm.builder().vmSize(Character.toString(size)).build())
                .toList();
        for (WayIn way : WayIn.values()) {
            assertThat(way.page(json(form), Farm.class)).isEqualTo(Page.of(farms, hasMore ? LINK : null));
            assertThat(way.items(json(form), Farm.class)).isEqualTo(farms);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {'value':[<A>,{'properties':{'vmSize':[]}}]}   | value[1].properties.vmSize
            [<A>,<B>,{'vmSize':[]}]                        | [2].vmSize
            <A><N>{'vmSize':[]}                            | [1].vmSize, line 2
            {'data':[<A>,{'type':'Microsoft.Web/sites'}]}  | Microsoft.Web/sites (at data[1],
            {'value':[[<A>]]}                              | found an array (at value[0],
            {'value':[<A>],'value':[<B>]}                  | two lists
            {'value':[],'properties':{'vmSize':'a'}}       | both a list and properties
            {'value':[<A>],'nextLink':7}                   | nextLink
            {'value':[<A>],'nextLink':<L>,'NextLink':'b'}  | nextLink
            {'value':[<A>,<B>                              | cut short
            {'error':{'code':'Throttled'}}                 | Throttled
            7                                              | found a number
            <N>                                            | is empty
            """)
    void aRefusalNamesTheItem(String form, String mention) {
        for (WayIn way : WayIn.values()) {
            assertThat(assertThrows(JsonReadException.class, () -> way.page(json(form), Farm.class)))
                    .hasMessageContaining(mention);
            assertThat(assertThrows(JsonReadException.class, () -> way.items(json(form), Farm.class)))
                    .hasMessageContaining(mention);
        }
    }

    @Test
    void aStreamGivesTheItemsBeforeAFaultAndNoneAfter() {
        byte[] json = json("[<A>,{'metadata':[7,<B>]},<B>]");
        Iterator<Farm> farms =
                ArmJson.stream(new ByteArrayInputStream(json), Farm.class).iterator();
        assertThat(farms.next().vmSize()).contains("a");
        assertThrows(JsonReadException.class, farms::next);
        assertThrows(JsonReadException.class, farms::next);
    }

    @Test
    void aStreamReadsOnlyWhatItNeedsAndClosesItsInput() {
        WatchedInput input = new WatchedInput(json("[" + "<A>,".repeat(10_000) + "]"));
        try (Stream<Farm> farms = ArmJson.stream(input, Farm.class)) {
            assertThat(farms.limit(3).toList()).hasSize(3);
            assertThat(input.available()).isGreaterThan(200_000);
            assertThat(input.closed).isFalse();
        }
        assertThat(input.closed).isTrue();
    }

    @Test
    void readLeavesItsInputOpen() {
        WatchedInput input = new WatchedInput(json("<A>"));
        assertThat(ArmJson.read(input, Farm.class).vmSize()).contains("a");
        assertThat(input.closed).isFalse();
    }

    private static byte[] json(String form) {
        return form.replace("<A>", "{'properties':{'vmSize':'a'}}")
                .replace("<B>", "{'vm_size':'b'}")
                .replace("<L>", "'" + LINK + "'")
                .replace("<N>", "\r\n")
                .replace('\'', '"')
                .getBytes(UTF_8);
    }

    private static final class WatchedInput extends ByteArrayInputStream {
        boolean closed;

        WatchedInput(byte[] bytes) {
            super(bytes);
        }

        @Override
        public void close() {
            closed = true;
        }
    }
}
