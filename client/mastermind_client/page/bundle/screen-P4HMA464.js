import{A as gt,B as yt,E as St,F as _t,G as bt,H as kt,K as Ot,L as Tt,M as Rt,a as X,b as Z,f as tt,g as st,h as ot,i as et,k as rt,l as nt,m as at,n as it,o as lt,p as ct,q as y,r as pt,s as mt,t as R,u as dt,v as ut,w as ft,x as $t,y as ht}from"./chunk-YXYO6MQA.js";import{$ as q,$a as V,Aa as G,Fa as T,Ha as I,P as W,Ra as B,Va as U,Wa as J,Xa as Y,Ya as j,Z as h,Za as z,_a as Q,aa as D,ba as L,e as r,g as n,i as v,j as w,l as c,m as S,o as M,p as k,pa as F,ra as H,ta as K,va as O,za as g}from"./chunk-YTMG2MSN.js";function xt(s,{cover:t,question:o}){var e;return r`
<section class="card cover">
<h2><bdi>${t}</bdi></h2>
<p>${o.status}</p>
<p class="bad" role="status">${(e=s.notice)==null?void 0:e.text}</p>
<button class="primary" data-action="ready" data-enter
@click=${()=>s.answer()}>${o.button}</button>
</section>`}function Ct(s,t){var f;let o=(f=s.admission.visitor)==null?void 0:f.card,e=`told-of-results:${o}`,i=`${s.code} ${t.number}`;if(!o||(k.recall(e)??i)!==i)return n;k.remember(e,i);let p=()=>{k.remember(e,"answered"),s.app.redraw()},m=()=>{p(),ft(s)},{club:a}=s.admission,d=r`<a href="/club/${a}" target="_blank">${c.tr("your club")}</a>`,u=r`<a href="/my/matches" target="_blank">${c.tr("Your matches")}</a>`,$=a?S(c.tr("The results are kept under {your_club}."),{your_club:d}):S(c.tr("The results are kept under {page}."),{page:u}),l=!W(o);return r`
<div class="notice stack" role="note">
<p>
${$}
${l?c.tr("Save your card: it brings them back on any device."):n}
</p>
<div class="tools">
${l?r`<button @click=${m}>${c.tr("Save my card")}</button>`:n}
<button @click=${p}>${l?c.trc("a button: not now","Later"):c.tr("OK")}</button>
</div>
</div>`}var vt=3;function At(s,t){var _;let{question:o,round:e}=t,{hint:i}=s.draft,p=x(t),m=e!=null&&e.over?"":e==null?void 0:e.tally,a=r`<p ?data-my-turn=${o.kind==="guess"}>${o.status}</p>`,d=o.kind==="guess"&&((_=y(t))==null?void 0:_.rows.length)===0,u=I(e)?o.kind==="code":d,$=t.teams.length>0&&t.teams.length<=vt,l=I(e)||$,f=p&&(e==null?void 0:e.over)&&(t.settings.local||l&&!t.podium);return r`
<div class="dock" ?data-composing=${s.isComposing}>
${t.facts&&!t.presentation?Tt(t.rules,t.facts):n}
${p?yt(t):n}
${st(t)?r`<p class="ways-on">${ot(t,"quiet")}</p>`:n}
${f?Wt(t):n}
${e&&p&&t.leaving?Ct(s,e):n}
${e!=null&&e.proposals.length?Ot(s,t,e):n}
<div class="messages" role="status">
${e===null||e.over?wt(t):n}
${t.settings.local?Mt(t):n}
${t.paused?r`<p class="paused">${t.paused}</p>`:n}
${e===null&&t.door.closed?r`<p class="muted">${t.door.closed}</p>`:n}
${e!=null&&e.just_solved?r`<p class="good">${e.just_solved}</p>`:n}
${m?r`<p class="muted" aria-live="off">${m}</p>`:n}
${o.kind==="code"?qt(s,o.label):n}
${o.status&&!t.paused?a:n}
${u?t.briefing.map(b=>r`<p class="muted">${b}</p>`):n}
${t.codes_left?r`<p class="muted">${t.codes_left}</p>`:n}
${i?r`<p class="notice hint">${B(t.rules,i.text)}</p>`:n}
${Dt(s,t)}
</div>
${mt(s,t)}
</div>`}function wt({teams:s}){let t=s.find(({is_mine:o})=>o);return t?r`<p class="my-team">${S(c.tr("Your team: {team}"),{team:h(t)})}</p>`:n}function Mt({players:s}){let t=D(s.filter(o=>o.extras));return t?r`<p class="muted">${t}</p>`:n}function Wt({standings:s,standings_caption:t}){return r`
<p class="score" role="group" aria-label=${c.trc("a heading: the points","Score")}>
${s.map(({text:o})=>r`<bdi>${o}</bdi> `)}
<small class="help">${t}</small>
</p>`}function x(s){return s.round_result.length>0&&s.presentation===null}function qt({secretShown:s},t){let o=s?c.tr("Choose its pegs. Let nobody peek!"):c.tr("Choose its pegs. Tap Show to see them.");return r`
<p class="strong">${t}</p>
<p class="muted">${o}</p>`}function Dt({notice:s},{rules:t}){return s?r`<p class="notice ${s.tone}">${B(t,s.text)}</p>`:n}var Lt=new Map([["ArrowLeft","previous"],["ArrowRight","next"],["PageUp","previous"],["PageDown","next"]]);function It(s,t){let o=document.querySelector("dialog[open]")!==null;if(s.view===null||o||!j(t))return;let e=lt(s.view).find(({action:i})=>i.word===Lt.get(t.key));e?(pt(s,e),Q(t)):z(s,s.view.rules,t)}var Ft=3,Ht=2;function Bt(s,t){let o=t.boards.filter(a=>!a.is_mine&&a.seat!==t.featured);if(o.length===0)return n;let e=a=>{var d,u;return((u=(d=H(a.rows))==null?void 0:d.clue)==null?void 0:u.exact)??0},i=o.sort((a,d)=>e(d)-e(a)||T(a)-T(d)).slice(0,o[0].color?Ht:Ft),p=s.top_only?0:o.length-i.length+t.boards_left_out,m=i.map(a=>r`
<span class="rival" ?data-solved=${a.solved}>
${h(a)}
<span class="muted">
${s.solo?a.status.text:T(a)}
</span>
${K(s.rules,a)}
</span>`);return r`
<div class="rival-strip" aria-hidden=${!s.solo}>
${m}${p>0?r`<span class="muted">+${p}</span>`:n}
</div>`}function E(s,t,o,e){let i=()=>s.show(null);return r`
<dialog id=${t} aria-labelledby="${t}-title" @cancel=${i} @click=${m=>{m.target===m.currentTarget&&i()}}>
<div class="sheet-head">
<h2 id="${t}-title">${o}</h2>
<button @click=${i}>${c.trc("a button","Close")}</button>
</div>
<div class="news"></div>
<div class="sheet-body">${e}</div>
</dialog>`}function N(s,t){let o=document.getElementById(s);t&&!o.open?w(o):!t&&o.open&&o.close()}function Et(s,t){var e;let o=r`<button @click=${()=>nt(s)}>${c.tr("Show the QR code")}</button>`;return r`
<section class="waiting" tabindex="0" aria-label=${c.tr("Waiting room")}>
${it(s)}
<div class="card welcome" ?data-with-qr=${(e=s.invitation)==null?void 0:e.qr.length}>
<div>
<p class="muted">${c.tr("Room code")}</p>
<p class="room-code">${t.room}</p>
</div>
${s.invitation?rt(s.invitation):o}
${s.invitation&&Y({url:s.invitation.address})}
</div>
<div class="card">
<h2>${c.tr("Players")} <small class="help">${t.head_count}</small></h2>
${bt(s,t)}
</div>
<div class="card">
<p>${t.rules.introduction}</p>
${t.briefing.map(i=>r`<p>${i}</p>`)}
${O(t.rules)}
<button @click=${()=>ut(s)}>${c.tr("How to play")}</button>
</div>
</section>`}var Kt=7,Gt=3,C=matchMedia("(min-width: 52rem) and (min-height: 30.01rem)"),P=matchMedia("(min-height: 46rem)"),Ut=3;function ho(s,t){let o=new et(s,t,{isBigScreen:!1}),e=new M;e.add(window,"keydown",l=>It(o,l));let i=()=>U(document.querySelector("#app .board > .rows"));e.add(window,"resize",i),e.add(C,"change",()=>s.redraw()),e.add(P,"change",()=>s.redraw());let p=g(i),m=g(J),a=g(()=>{var l;return(l=document.querySelector(".commentary"))==null?void 0:l.scrollTo({top:0})}),d=tt(o),u=g(l=>s.announce(l)),$=g(()=>at(o));return{draw:()=>o.view?Jt(o,o.view):X(o.admission),settle(){let{view:l,draft:f,notice:_,panelShown:b}=o;if(l===null){u("");return}l.leaving&&v(),N("menu",o.sheet===R),N("sheet",o.sheet!==null&&o.sheet!==R),d();let A=y(l),Nt=document.querySelectorAll(".announcements p, .dock p, .dock > *").length,Pt=[l.presentation,l.focus,l.question,f,_,b];p(JSON.stringify([A==null?void 0:A.rows.length,Nt,Pt])),a(JSON.stringify(l.presentation)),m(JSON.stringify([l.chat,b])),u(gt(l)),l.is_owner&&l.round===null&&!l.cover&&$(l.room)},close(){e.removeAll(),o.close()}}}function Jt(s,t){var l,f;let o=t.solo||t.settings.local,e=!o&&(s.panelShown||C.matches),{round:i,presentation:p}=t,{hint:m}=s.draft,a=y(t),d=!p&&!a&&((i==null?void 0:i.boards.length)??0)>=Kt,u=a!=null&&a.code?t.question.kind==="code":(a==null?void 0:a.color)&&a.rows.length===0,$=x(t)||u||m||((a==null?void 0:a.rows.length)??0)>=Gt;return r`
<div class="room" ?data-crowd=${d} ?data-solo=${o} ?data-panel-shown=${s.panelShown}
?data-presenting=${p} .style=${F(t.rules)} @mousedown=${V}
?data-asks-first=${t.leaving} @cancel=${()=>$t(s,t)}>
${ht(s,t)}
<main ?data-covering=${s.panelShown&&!C.matches}
@cancel=${()=>s.togglePanel()}>
<div class="play" ?data-needs-height=${$}
?data-lit-rows=${m==null?void 0:m.highlights.length} ?data-facts=${t.facts&&!p}
?data-podium=${t.podium&&x(t)}>
${t.cover?xt(s,t):[Yt(s,t),At(s,t)]}
</div>
${e?kt(s,t):n}
</main>
${E(s,"menu",R.title,dt(s,t))}
${E(s,"sheet",((l=s.sheet)==null?void 0:l.title)??"",(f=s.sheet)==null?void 0:f.draw())}
</div>`}function Yt(s,t){let{round:o,presentation:e}=t;if(o===null)return Et(s,t);if(e)return Rt(e);let i=y(t);return i===void 0?St(s,t,o):r`
${jt(s,t,o,i)}
${ct(s,t,o,i)}
${O(t.rules)}`}function jt(s,t,o,e){if(o.code.state==="typing")return n;let i=r`
<h2 class="board-title">
${e.color?h(e):r`<bdi>${o.featured_title}</bdi>`}
${Z(e.status,s.now)}
${e.is_mine?n:L(q(t,e))}
</h2>`;if(!e.is_mine)return i;if(e.code&&(P.matches||t.rules.pegs<=G)){let p=P.matches?Ut:1;return C.matches?n:_t(s,t,p)}return r`${Bt(t,o)}${e.color&&!o.over?i:n}`}export{ho as openRoom};
