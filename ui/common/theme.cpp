#include "ui/common/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>
#include <algorithm>
#include <array>
#include <span>

namespace poolbench {
namespace {

/// Fusion with some air in its buttons, and with ticks and pressed buttons that show in the dark.
class RoomyStyle : public QProxyStyle {
 public:
  RoomyStyle() : QProxyStyle("Fusion") {}

  QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                         const QWidget* widget) const override {
    const QSize air = type == CT_PushButton   ? QSize(12, 2)
                      : type == CT_ToolButton ? QSize(4, 2)
                                              : QSize(0, 0);
    return QProxyStyle::sizeFromContents(type, option, contents + air, widget);
  }

  void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
    const bool pressed = element == PE_PanelButtonTool && option->state.testFlag(State_On);
    if (!pressed) QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (!pressed && (element != PE_IndicatorCheckBox || !isDark(option->palette))) return;
    QColor tint = betterColour(option->palette);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(pressed ? tint : mutedColour(option->palette));
    tint.setAlpha(pressed ? 45 : 0);
    painter->setBrush(tint);
    painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    painter->restore();
  }
};

struct Shades {
  QRgb window, base, alternate, button, line, text, muted, accent;
};

QPalette paletteOf(const Shades& shades) {
  QPalette palette(QColor(shades.button), QColor(shades.window));
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
    palette.setColor(role, shades.text);
    palette.setColor(QPalette::Disabled, role,
                     QColor(shades.line).darker(shades.text < shades.base ? 140 : 65));
  }
  palette.setColor(QPalette::Base, shades.base);
  palette.setColor(QPalette::AlternateBase, shades.alternate);
  palette.setColor(QPalette::Mid, shades.line);
  palette.setColor(QPalette::PlaceholderText, shades.muted);
  palette.setColor(QPalette::ToolTipBase, shades.base);
  palette.setColor(QPalette::ToolTipText, shades.text);
  palette.setColor(QPalette::Highlight, shades.accent);
  palette.setColor(QPalette::HighlightedText, Qt::white);
  palette.setColor(QPalette::Link, betterColour(palette));
  return palette;
}

QColor alongRamp(std::span<const QRgb> stops, double value) {
  const double position = (value > 0 ? std::min(value, 1.0) : 0) * (stops.size() - 1);
  const auto index = std::min(static_cast<std::size_t>(position), stops.size() - 2);
  const auto mix = [&](int (*channel)(QRgb)) {
    return qRound(std::lerp(channel(stops[index]), channel(stops[index + 1]), position - index));
  };
  return {mix(qRed), mix(qGreen), mix(qBlue)};
}

}  // namespace

QPalette lightPalette() {
  return paletteOf(
      {0xf3f4f6, 0xffffff, 0xf6f7f9, 0xf3f4f6, 0xd0d4da, 0x1c2128, 0x5c6570, 0x0072b2});
}

QPalette darkPalette() {
  return paletteOf(
      {0x2a2d33, 0x1d1f24, 0x24272c, 0x373b43, 0x484d56, 0xe6e8eb, 0xa0a8b3, 0x1a78b4});
}

bool isDark(const QPalette& palette) { return palette.color(QPalette::Window).lightness() < 128; }

void applyTheme(Theme theme) {
  static const bool systemIsDark = isDark(QApplication::palette());
  const bool dark = theme == Theme::System ? systemIsDark : theme == Theme::Dark;
  QApplication::setStyle(new RoomyStyle);
  QApplication::setPalette(dark ? darkPalette() : lightPalette());
  QToolTip::setPalette(QApplication::palette());
}

// Okabe and Ito's set, with the members that fade into each ground last.
QColor seriesColour(int index, bool dark) {
  static constexpr std::array<QRgb, 8> onLight{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7,
                                               0xd55e00, 0x56b4e9, 0x333333, 0xbfb300};
  static constexpr std::array<QRgb, 8> onDark{0x56b4e9, 0xe69f00, 0x00b887, 0xcc79a7,
                                              0xf0e442, 0xd55e00, 0xdddddd, 0x0072b2};
  return (dark ? onDark : onLight)[index % onLight.size()];
}

// Five stops of viridis.
QColor sequentialColour(double value) {
  static constexpr std::array<QRgb, 5> stops{0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xfde725};
  return alongRamp(stops, value);
}

QColor divergingColour(double value) {
  static constexpr std::array<QRgb, 3> stops{0xd55e00, 0xe8e8e8, 0x0072b2};
  return alongRamp(stops, (value + 1) / 2);
}

QColor inkOn(const QColor& ground) { return qGray(ground.rgb()) > 125 ? Qt::black : Qt::white; }

QColor betterColour(const QPalette& palette) { return seriesColour(0, isDark(palette)); }

QColor worseColour(const QPalette& palette) { return isDark(palette) ? 0xf5a04a : 0xb34700; }

QColor mutedColour(const QPalette& palette) { return palette.color(QPalette::PlaceholderText); }

}  // namespace poolbench
