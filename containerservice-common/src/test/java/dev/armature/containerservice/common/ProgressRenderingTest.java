package dev.armature.containerservice.common;

import static dev.armature.containerservice.common.MadeUpRuns.error;
import static dev.armature.containerservice.common.MadeUpRuns.group;
import static dev.armature.containerservice.common.MadeUpRuns.large;
import static dev.armature.containerservice.common.MadeUpRuns.member;
import static dev.armature.containerservice.common.MadeUpRuns.minute;
import static dev.armature.containerservice.common.MadeUpRuns.run;
import static dev.armature.containerservice.common.MadeUpRuns.runOf;
import static dev.armature.containerservice.common.MadeUpRuns.stage;
import static dev.armature.containerservice.common.MadeUpRuns.status;
import static dev.armature.containerservice.common.MadeUpRuns.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.armature.containerservice.common.UpdateRun.Member;
import dev.armature.fixtures.Samples;
import java.io.StringReader;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class ProgressRenderingTest {
    @Test
    void theTextIsATreeUnderABar() {
        assertThat(UpdateRun.fromJson(Samples.failedRun()).progress().toText()).isEqualTo("""
                        upgrade-blocked: Failed, 2 of 6 upgraded, 1 failed, 58m 47s in all
                        [##########!!!!!...............] 33%
                        +- test                Completed    24m 20s
                        |  +- canary           Completed    14m 20s
                        |  |  `- canary-1      Completed    14m 20s
                        |  `- wait 10m         Completed    10m
                        +- staging             Failed       34m 27s
                        |  +- staging-eu       Completed    16m 45s
                        |  |  `- staging-eu-1  Completed    16m 45s
                        |  +- staging-us       Failed       34m 27s
                        |  |  `- staging-us-1  Failed       34m 27s  PodEvictionBlocked: \
                        A disruption budget allows no pod of "checkout" to be evicted.
                        |  `- wait 1h          Not started
                        `- production          Not started
                           +- prod-eu          Not started
                           |  +- prod-eu-1     Not started
                           |  `- prod-eu-2     Not started
                           `- prod-us          Not started
                              `- prod-us-1     Not started
                        """);
    }

    @Test
    void oneFailureInAThousandShowsInTheBar() {
        assertThat(large(4, 10, 25).progress(minute(3000)).toText()).contains("[###########################-!~] 99%");
    }

    @Test
    void barsStandWhereTheirTimesSay() throws Exception {
        Element svg = picture(
                runOf(status("Running", 0), member("a", status("Completed", 0, 10)), member("b", status("Running", 10)))
                        .progress(minute(40)));

        Element a = bar(svg, "a: Completed, 10m");
        Element b = bar(svg, "b: Running, 30m");

        assertThat(number(b, "x")).isCloseTo(number(a, "x") + number(a, "width"), within(1.5));
        assertThat(number(b, "width") / number(a, "width")).isCloseTo(3, within(0.05));
        assertThat(a.getAttribute("fill")).isNotEqualTo(b.getAttribute("fill"));
    }

    @ParameterizedTest
    @CsvSource({"4, 10, 25", "1, 1, 1000"})
    void aThousandMembersFitOnAPageAndTheFailureIsNamed(int stages, int groups, int members) throws Exception {
        Element svg = picture(large(stages, groups, members).progress(minute(3000)));

        assertThat(number(svg, "height")).isLessThan(1300);
        assertThat(texts(svg, "text")).contains("m-1000", "DrainFailed: A pod would not leave.", "m-973", "m-13");
        assertThat(texts(svg, "title"))
                .filteredOn(tip -> tip.matches("m-\\d+: Completed.*"))
                .hasSize(997);
        assertInside(svg);
    }

    @Test
    void extremeTimesStayInsideThePicture() throws Exception {
        var backwards = member("backwards", status("Completed", 50, 20));
        var yearOne = status("Running").toBuilder()
                .startTime(Instant.parse("0001-01-01T00:00:00Z"))
                .build();

        assertInside(picture(runOf(yearOne, backwards).progress(Instant.MAX)));
        assertInside(picture(runOf(status("Completed", 0, 0), member("m", status("Skipped", 0)))
                .progress()));
    }

    @Test
    void namesAndMessagesStayText() throws Exception {
        String name = "<b>&\"\u00e9\u001b\u0000\u202e\ud800\uffff";
        var failed = with(status("Failed", 0, 1), error("]]>", "</text><script/>\r\nsee https://h/?sig=hush"));
        RunProgress progress =
                run(status("<i>\u0007", 0), stage(name, failed, group(name, failed, member(name, failed)))).toBuilder()
                        .name(name)
                        .build()
                        .progress(minute(2));

        Element svg = picture(progress);

        String message = "]]>: </text><script/> see https://h/?sig=***";
        assertThat(elements(svg, "*")).extracting(Element::getTagName).containsOnly("title", "rect", "text");
        assertThat(texts(svg, "text")).contains("<b>&\"\u00e9", "<i>", message);
        assertThat(progress.toText())
                .contains("<b>&\"\u00e9 ", message)
                .hasLineCount(5)
                .matches("[ -~\u00e9\n]*");
        assertThat(progress.toSvg()).matches("[ -~\n]*").doesNotContain("hush");
    }

    @Test
    void aLongReasonIsWrappedAndALongListIsCut() throws Exception {
        var held = member("m", with(status("Pending", 0), error("Wait", "word ".repeat(30) + "in-westeurope")));
        var thirty = Collections.nCopies(30, held).toArray(Member[]::new);

        assertThat(texts(picture(runOf(status("Pending", 0), thirty).progress(minute(5))), "text"))
                .allMatch(text -> text.length() < 100)
                .anyMatch(text -> text.endsWith("word in-westeurope"))
                .contains("and 18 more");
    }

    @Test
    void aLongNameKeepsBothEnds() throws Exception {
        var member = member("payments-production-westeurope-zone-redundant-0042", status("NotStarted"));

        assertThat(texts(picture(runOf(status("NotStarted"), member).progress()), "text"))
                .anyMatch(text -> text.matches("payments.*\u2026.*-0042") && text.length() < 30);
    }

    private static void assertInside(Element svg) {
        assertThat(elements(svg, "rect")).allSatisfy(rect -> {
            assertThat(number(rect, "x")).isNotNegative();
            assertThat(number(rect, "width")).isPositive();
            assertThat(number(rect, "x") + number(rect, "width")).isLessThan(number(svg, "width"));
            assertThat(number(rect, "y") + number(rect, "height")).isLessThan(number(svg, "height"));
        });
    }

    private static Element picture(RunProgress progress) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(progress.toSvg())))
                .getDocumentElement();
    }

    private static Element bar(Element svg, String tip) {
        return elements(svg, "rect").stream()
                .filter(rect -> rect.getTextContent().equals(tip))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> texts(Element svg, String tag) {
        return elements(svg, tag).stream().map(Element::getTextContent).toList();
    }

    private static List<Element> elements(Element svg, String tag) {
        NodeList nodes = svg.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }

    private static double number(Element element, String attribute) {
        return Double.parseDouble(element.getAttribute(attribute));
    }
}
