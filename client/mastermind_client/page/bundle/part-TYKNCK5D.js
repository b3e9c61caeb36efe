import{a as F}from"./chunk-MOOANEMT.js";import{b as D}from"./chunk-EMMQ77PF.js";import"./chunk-REH6Y2HH.js";import"./chunk-G5O5RXGH.js";import{a as T}from"./chunk-3I6PMWSS.js";import{a as S,b as R,c as x,d as B,e as E,h as O,j as p}from"./chunk-AXQ6M7JW.js";import{I as C,O as _,P as b,e as a,g as l,l as k,m as v}from"./chunk-A7JLCJLV.js";var g=["not_member","not_leader","unknown_club","unknown_page","bad_card","bad_message"];function f(o,n){let e=setInterval(()=>{let{reply:t,refusal:r}=o;(t?n(t):r!==null&&!g.includes(r.code))&&document.visibilityState==="visible"&&o.refreshQuietly()},3e3);return()=>clearInterval(e)}function A(o,n,e){let{new_room:t,new_homework:r,new_members:i,buttons:c=[]}=e,m=t?M(o,n,t):[];return r&&m.push(u(o,"Set homework","primary",s=>s.setHomework(o,n,r))),i&&m.push(u(o,"Add members","",s=>s.addMembers(o,n))),m.push(...c.map(s=>y(o,s))),m.length>0?a`<div class="buttons">${m}</div>`:l}function y(o,n,e){let{label:t,warning:r,command:i}=n;return a`
<button class="${r?"danger":""} ${e===void 0?"":"small"}"
aria-label=${e?`${t}: ${e}`:l} data-subject=${JSON.stringify(i)}
@click=${()=>L(o,c=>c.press(o,n))}>${t}</button>`}function M(o,n,{name:e,teams:t}){let r=c=>m=>m.openRoomAtOnce(o,n,e,c),i=u(o,`Open a room for the ${t} teams`,"",r({mode:"teams",teams:t}));return[u(o,"Open a room","primary",r({})),...t>0?[i]:[],u(o,"Choose the rules first","",c=>c.chooseRoom(o,n,e))]}function u(o,n,e,t){return a`<button class=${e} data-subject=${n} @click=${()=>L(o,t)}>${n}</button>`}var w=null;async function L(o,n){w=n;let e=await o.app.part("club-forms");w===n&&!o.isClosed&&(w=null,n(e))}function H(o,n,{headings:e,rows:t}){let r=e.map(c=>c?a`<th scope="col">${c}</th>`:a`<td></td>`),i=t.map(([c,...m])=>a`
<tr>
<th scope="row">${N(o,c)}</th>
${m.map(s=>a`<td>${N(o,s)}</td>`)}
</tr>`);return a`
<div class="club-grid" role="group" aria-label=${n} tabindex="0" .style=${`--columns: ${e.length}`}>
<table>
<thead><tr>${r}</tr></thead>
<tbody>${i}</tbody>
</table>
</div>`}function N(o,{text:n,path:e,tone:t="plain",button:r}){if(r)return y(o,r,n);let i=a`<bdi class=${t}>${n}</bdi>`;return e&&n?a`<a href=${e} data-subject=${e}>${i}</a>`:i}function h(o,n){return n.sections.map(e=>P(o,n,e))}function P(o,{club:n,title:e},t){var d;let{title:r,lines:i=[],charts:c=[],notes:m=[]}=t,s=r||e;return a`
<div class="card">
${r?a`<h2><bdi>${r}</bdi></h2>`:l}
${i.map(E)}
${(d=t.links)!=null&&d.length?T(t.links):l}
${c.length>0?a`<div class="charts">${c.map(F)}</div>`:l}
${t.grid?H(o,s,t.grid):l}
${t.standings?J(s,t.standings):l}
${t.round?D(o,t.round):l}
${m.map($=>a`<p class="help">${$}</p>`)}
${A(o,n,t)}
</div>`}function J(o,{headings:n,rows:e,caption:t}){return a`${O(o,n,e)}${t?a`<p class="help">${t}</p>`:l}`}async function j(o,n,e){let t=new k("class-list"),r=()=>{let{reply:m,refusal:s,asker:d}=i,$=a`<p class=${s?"bad":"muted"}>${(s==null?void 0:s.message)??"Looking\u2026"}</p>`,I=a`
<div class="sheet-body club">
${v(d.connection)}
${m?h(i,m):$}
<div class="said" role="status">${B(i)}</div>
</div>`;t.show("Class list",I)},i=new p(o,()=>({type:"show_club",club:n,page:`rooms/${e}`}),{changesOften:!0,redraw:r}),c=f(i,()=>!0);r(),await t.closed,c(),i.close()}function q(o,n,e){let t=new p(o,()=>({type:"show_club",club:n,page:e}),{changesOften:!0,afterCardChange:location.pathname}),r=S(t,{up:{label:"Front page",path:"/"},nav:({up:s,member:d})=>[R(s),d?_(()=>o.giveWayTo("/")):x(t)],title:s=>(s==null?void 0:s.title)??"A club",draw:s=>Q(t,s),withoutCard:b(),whyCard:"This page is for the members and leaders of a club. Your card lets you in.",wayOn:s=>Y(t,s,e?`/club/${n}`:"")}),i=f(t,s=>s.changes_often),c=()=>document.querySelectorAll("dialog").forEach(s=>s.close()),m=!1;return{draw:r.draw,settle(){var s;(s=r.settle)==null||s.call(r),m&&t.asker.card===void 0&&c(),m=t.reply!==null},close(){i(),c(),r.close()}}}function Q(o,n){let{card:e}=o.asker,t=!n.member,r=a`<p class="aside"><button class="small" @click=${()=>print()}>Print this page</button></p>`;return a`
<div class="club stack">
${t?l:a`<p class="muted">Hello, <bdi translate="no">${n.member}</bdi></p>`}
${n.tabs.length>0?W(n.tabs):l}
${e&&t?C(e,()=>o.showCard("mine"),{isLeader:t}):l}
${h(o,n)}
${t?r:l}
</div>`}function W(o){let n=o.map(({label:e,path:t,is_main:r})=>a`<a class="button" href=${t} aria-current=${r?"page":l}>${e}</a>`);return a`<nav class="tabs" aria-label="The club's pages">${n}</nav>`}function Y(o,{code:n},e){if(!g.includes(n))return null;let t=e&&["not_leader","unknown_page"].includes(n);return a`
${b()}
<div class="buttons">
${t?a`<a class="button primary" href=${e}>Club page</a>`:l}
<button class=${t?"":"primary"} @click=${()=>o.showCard("type")}>I have a card</button>
<a class="button" href="/">Front page</a>
</div>`}export{q as openClubPage,j as showClassList};
