#include "scenario/report/svg_canvas.h"

#include <array>
#include <sstream>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "io/plain_text.h"

namespace cinderpath {
namespace {

void setPixels(pugi::xml_node node, const char* name, double pixels) {
    node.append_attribute(name) = fmt::format("{:.1f}", pixels).c_str();
}

void setBox(pugi::xml_node node, const Box& box) {
    setPixels(node, "x", box.min.x);
    setPixels(node, "y", box.min.y);
    setPixels(node, "width", box.size().x);
    setPixels(node, "height", box.size().y);
}

std::string pathThrough(std::span<const Vec2> points) {
    std::string path;
    for (const Vec2 point : points) {
        path += fmt::format("{}{:.1f} {:.1f}", path.empty() ? 'M' : 'L', point.x, point.y);
    }
    return path;
}

void defineStripes(pugi::xml_node root) {
    constexpr std::string_view pattern = R"svg(
        <pattern id="stripes" patternUnits="userSpaceOnUse" width="10" height="10">
          <rect width="10" height="10" fill="#fbe0dd"/>
          <path d="M-1 1L1 -1M0 10L10 0M9 11L11 9" stroke="#efb0a9" stroke-width="1.5"/>
        </pattern>)svg";
    root.append_buffer(pattern.data(), pattern.size());
}

}  // namespace

struct SvgCanvas::Parts {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("svg");

    /// What shapes are added to: the root, or the window.
    pugi::xml_node layer = root;

    pugi::xml_node add(const char* element, const SvgInk& ink) {
        pugi::xml_node shape = layer.append_child(element);
        shape.append_attribute("class") = ink.role;
        shape.append_attribute("fill") = ink.fill;
        shape.append_attribute("stroke") = ink.stroke;
        setPixels(shape, "stroke-width", ink.width);
        if (*ink.dashes != '\0') {
            shape.append_attribute("stroke-dasharray") = ink.dashes;
        }
        return shape;
    }
};

SvgCanvas::SvgCanvas() : parts_(std::make_unique<Parts>()) {
    pugi::xml_node root = parts_->root;
    root.append_attribute("xmlns") = "http://www.w3.org/2000/svg";
    root.append_attribute("font-family") = "'DejaVu Sans Mono', Menlo, Consolas, monospace";
    root.append_attribute("fill-rule") = "evenodd";
    root.append_attribute("stroke-linejoin") = "round";
    defineStripes(root);

    pugi::xml_node paper = parts_->add("rect", {.role = "paper", .fill = "white"});
    paper.append_attribute("width") = "100%";
    paper.append_attribute("height") = "100%";
}

SvgCanvas::~SvgCanvas() = default;

void SvgCanvas::beginWindow(const Box& box) {
    pugi::xml_node clip = parts_->root.append_child("clipPath");
    clip.append_attribute("id") = "window";
    setBox(clip.append_child("rect"), box);

    parts_->layer = parts_->root.append_child("g");
    parts_->layer.append_attribute("clip-path") = "url(#window)";
}

void SvgCanvas::endWindow() {
    parts_->layer = parts_->root;
}

void SvgCanvas::line(std::span<const Vec2> points, const SvgInk& ink) {
    if (points.size() > 1) {
        parts_->add("path", ink).append_attribute("d") = pathThrough(points).c_str();
    }
}

void SvgCanvas::line(Vec2 from, Vec2 to, const SvgInk& ink) {
    line(std::array{from, to}, ink);
}

void SvgCanvas::area(std::span<const Polygon> outlines, const SvgInk& ink) {
    std::string path;
    for (const Polygon& outline : outlines) {
        path += pathThrough(outline) + "Z";
    }
    if (!path.empty()) {
        parts_->add("path", ink).append_attribute("d") = path.c_str();
    }
}

void SvgCanvas::box(const Box& box, const SvgInk& ink) {
    setBox(parts_->add("rect", ink), box);
}

void SvgCanvas::disc(Vec2 centre, double radius, const SvgInk& ink) {
    const pugi::xml_node circle = parts_->add("circle", ink);
    setPixels(circle, "cx", centre.x);
    setPixels(circle, "cy", centre.y);
    setPixels(circle, "r", radius);
}

void SvgCanvas::text(Vec2 at, std::string_view text, const SvgType& type) {
    pugi::xml_node node = parts_->layer.append_child("text");
    setPixels(node, "x", at.x);
    setPixels(node, "y", at.y);
    setPixels(node, "font-size", type.size);
    node.append_attribute("fill") = type.colour;
    node.append_attribute("xml:space") = "preserve";
    if (type.isBold) {
        node.append_attribute("font-weight") = "bold";
    }
    node.text() = printable(text).c_str();
}

std::string SvgCanvas::finish(Vec2 size) {
    setPixels(parts_->root, "width", size.x);
    setPixels(parts_->root, "height", size.y);
    parts_->root.append_attribute("viewBox") =
        fmt::format("0 0 {:.1f} {:.1f}", size.x, size.y).c_str();

    std::ostringstream file;
    parts_->document.save(file, " ");
    return file.str();
}

}  // namespace cinderpath
